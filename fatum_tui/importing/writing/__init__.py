"""Lower a story's intermediate form to a book in Markdown. `book.write_book` lists the passes."""
