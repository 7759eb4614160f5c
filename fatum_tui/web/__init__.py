"""The web page: a third front end, which plays one book in a browser.

`export` writes the page. The rest runs inside it, under Pyodide: `app.py` answers each press with trees of elements,
and the script in `static/` draws them and keeps the player's files in the browser's storage.
"""
