from karteln._cli import main

raise SystemExit(main())
