"""Stepping through an example deal."""


def at_every_step(page, measure):
    """What a JavaScript function returns after each tap on Next, from the start of a deal to its end."""
    page.evaluate("document.fonts.ready")
    # In one call, since a thousand round trips to the browser would take minutes.
    return page.evaluate(f"""() => {{
        const length = Number(document.querySelector('.k-controls input').max);
        return Array.from({{ length }}, () => {{
            document.querySelector('.k-next').click();
            return ({measure})();
        }});
    }}""")
