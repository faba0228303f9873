"""Stepping through an example deal."""


def at_every_step(page, measure):
    """What a JavaScript function returns after each tap on Next, from the start of a deal to its end."""
    page.evaluate("document.fonts.ready")
    # In one call, since a thousand round trips to the browser would take minutes.
    return page.evaluate(f"""async () => {{
        const found = [];
        while (found.length < document.querySelector('.k-controls input').max) {{
            await document.querySelector('.k-next').click();
            found.push(({measure})());
        }}
        return found;
    }}""")
