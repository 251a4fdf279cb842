"""Pages become PDF files. No other package imports reportlab."""

from cardbook.pdf.preview import write_preview
from cardbook.pdf.printing import Printed, check_pages, write_pdfs

__all__ = ["Printed", "check_pages", "write_pdfs", "write_preview"]
