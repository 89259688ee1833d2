"""Small Office files and PDFs, made for a test."""

import io
import zipfile

import docx
import openpyxl
from docx.oxml import parse_xml
from PIL import Image
from pptx import Presentation
from pptx.util import Inches

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
SCAN = "q 612 0 0 792 0 0 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"
LOGO = "q 40 0 0 40 20 740 cm BI /W 1 /H 1 /BPC 8 /CS /G ID x EI Q\n"


def picture():
    image = io.BytesIO()
    Image.new("RGB", (8, 8)).save(image, "PNG")
    image.seek(0)
    return image


def word(path, *paragraphs):
    """Each paragraph is text, or the XML inside a w:p."""
    document = docx.Document()
    for paragraph in paragraphs:
        if paragraph.startswith("<"):
            document.element.body.insert(-1, parse_xml(f"<w:p {W}>{paragraph}</w:p>"))
        else:
            document.add_paragraph(paragraph)
    document.save(path)
    return document


def deck(*titles):
    slides = Presentation()
    for title in titles:
        slide = slides.slides.add_slide(slides.slide_layouts[5 if title else 6])
        if title:
            slide.shapes.title.text = title
    return slides


def box(shapes, text):
    shape = shapes.add_textbox(0, 0, Inches(3), Inches(1))
    shape.text_frame.text = text
    return shape


def workbook(path, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        page = book.create_sheet(name)
        for row in rows:
            page.append(row)
    book.save(path)
    return book


def rewrite_part(path, name, change):
    with zipfile.ZipFile(path) as archive:
        parts = {part: archive.read(part) for part in archive.namelist()}
    parts[name] = change(parts.get(name, b""))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for part, data in parts.items():
            archive.writestr(part, data)


def lines(*texts, size=12, spacing=0):
    shown = " T* ".join(f"({text}) Tj" for text in texts)
    return f"BT /F1 {size} Tf {spacing} Tc {size * 1.2} TL 72 700 Td {shown} ET\n"


def pdf(path, *pages, annotations=""):
    """Each page is a content stream."""
    kids = " ".join(f"{4 + 2 * index} 0 R" for index in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Count {len(pages)} /Kids [{kids}] >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
    ]
    for content in pages:
        objects += [
            f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 612 792] /Contents {len(objects) + 2} 0 R "
            f"/Resources << /Font << /F1 3 0 R >> >> /Annots [{annotations}] >>",
            f"<< /Length {len(content)} >>\nstream\n{content}\nendstream",
        ]
    body, table = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    trailer = f"trailer << /Size {len(objects) + 1} /Root 1 0 R >>\nstartxref\n{len(body)}\n%%EOF"
    path.write_bytes((body + table + trailer).encode("latin-1"))
    return path
