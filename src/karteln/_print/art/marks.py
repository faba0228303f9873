"""The marks that tell one table's pack from another's."""

# Solid shapes in a square of 40, none of them like a suit sign.
_MARKS = {
    "star": "M20 2l5.3 12.3 13.2 1.2-10 8.8 3 13L20 30.4 8.5 37.3l3-13-10-8.8 13.2-1.2z",
    "moon": "M25 3A17.5 17.5 0 1 0 36 28A15 15 0 0 1 25 3z",
    "house": "M20 3L39 20H33V36H7V20H1zM16 24V34h8V24z",
    "fish": "M1 20Q13 3 29 17L39 9V31L29 23Q13 37 1 20zM8 18a2.3 2.3 0 1 0 4.6 0a2.3 2.3 0 1 0-4.6 0z",
    "tree": "M20 1L30 14H25L34 24H28L37 33H23V39H17V33H3L12 24H6L15 14H10z",
    "boat": "M21 1L36 25H21zM18 7V25H6zM2 28H38L31 37H9z",
    "key": "M18.5 17H39V29H34V23H31V28H26V23H18.5A9 9 0 1 1 18.5 17zM5.5 20a4 4 0 1 0 8 0a4 4 0 1 0-8 0z",
    "umbrella": "M2 20A18 17 0 0 1 38 20H22V32A6 6 0 0 1 10 32H13.5A2.4 2.4 0 0 0 18.3 32V20z",
    "car": "M1 27V20L8 18L12 9H27L32 18L39 20V27H35A5 5 0 1 1 25 27H15A5 5 0 1 1 5 27zM14 12L11.5 18H18V12z"
    "M21 12V18H28.5L25 12z",
    "sun": "M11 20a9 9 0 1 0 18 0a9 9 0 1 0-18 0zM17 9L20 0L23 9zM17 31L20 40L23 31zM9 17L0 20L9 23z"
    "M31 17L40 20L31 23zM10 14L6 6L14 10zM30 14L34 6L26 10zM10 26L6 34L14 30zM30 26L34 34L26 30z",
    "cup": "M4 9H29V12A9 9 0 0 1 29 30Q28 35 22 35H11Q4 35 4 28zM29 16V26A5 5 0 0 0 29 16z",
    "flag": "M6 2H10V4Q17 1 23 4T37 4V22Q30 25 23 22T10 22V39H6z",
    "glasses": "M0 21a9 9 0 0 1 17.5-3h5a9 9 0 1 1-.5 3.5h-4A9 9 0 0 1 0 21zM3.3 21a5.7 5.7 0 1 0 11.4 0"
    "a5.7 5.7 0 1 0-11.4 0zM25.3 21a5.7 5.7 0 1 0 11.4 0a5.7 5.7 0 1 0-11.4 0z",
    "ladder": "M9 1h4V6H27V1h4V39H27V34H13v5H9zM13 9.5v4.7H27V9.5zM13 17.7v4.6H27V17.7zM13 25.8v4.7H27V25.8z",
}
MARKS = tuple(_MARKS)


def mark_svg(mark: str) -> str:
    shape = f'<path fill-rule="evenodd" d="{_MARKS[mark]}"/>'
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40">{shape}</svg>'
