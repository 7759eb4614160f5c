"""The full-screen front end.

`drawing` turns the view into lines of inked text, `widgets` puts such lines on the terminal, and `screens` says what
each key and click does. `fatum.tcss` gives the inks and the layout. No text is ever parsed as markup.
"""
