"""What a browser needs to keep the site: the list of its files, and the service worker."""

import hashlib
import json

from karteln._bundle import bundled
from karteln._site.files import Files, version_of

FORMAT = 1


def keeping_files(kept: Files) -> Files:
    script = bundled("service-worker.js").read_bytes()
    version = version_of(kept)
    listed = [[name, hashlib.sha256(data).hexdigest(), len(data)] for name, data in sorted(kept.items())]
    return {
        "offline.json": json.dumps({"format": FORMAT, "version": version, "files": listed}).encode(),
        # A browser learns of a new version by finding this script changed.
        "service-worker.js": f'var VERSION = "{version}";\n'.encode() + script,
    }
