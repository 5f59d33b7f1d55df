"""What a marker does in the browser."""


def click(page, name):
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()
