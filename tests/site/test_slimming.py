from karteln._site.slimming import slimmed

SOURCE = '''# Copyright somebody.
# All rights reserved.
def greet():
    """Says
    hello."""
text = "# no comment"  # a comment
pair = (
    "no docstring"
)
'''


def test_remarks_go_but_the_notice_the_strings_and_the_lines_stay():
    expected = SOURCE.replace("Says\n    hello.", "\n").replace("  # a comment", "")
    assert slimmed(SOURCE) == expected
