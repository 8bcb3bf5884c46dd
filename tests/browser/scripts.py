def call(page, module, expression):
    """Evaluates `module.expression` on one of the modules that the page has loaded."""
    tag = page.locator(f"head :is([href*='/js/{module}.'], [src*='/js/{module}.'])").first
    return tag.evaluate(f"async (tag) => (await import(tag.href ?? tag.src)).{expression}")


def fill_storage(page):
    page.evaluate("""() => {
      for (let size = 2 ** 23; size; size >>= 1)
        try { localStorage[size] = "x".repeat(size) } catch {}
    }""")
