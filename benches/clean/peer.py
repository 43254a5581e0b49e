"""The scripts that one would write without ninekey, and the workbook that they are timed on.

Usage: peer.py csv|xlsx|convert INPUT OUTPUT
"""

import csv
import sys

import openpyxl  # type: ignore[import-untyped]
import phonenumbers

COUNTRY, PHONE = 3, 4


def cleaned(phone: str, country: str) -> str:
    try:
        number = phonenumbers.parse(phone, country)
    except phonenumbers.NumberParseException:
        return phone
    if not phonenumbers.is_valid_number(number):
        return phone
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)


def clean_csv(source: str, target: str) -> None:
    with (
        open(source, newline="", encoding="utf-8") as rows,
        open(target, "w", newline="", encoding="utf-8") as out,
    ):
        writer = csv.writer(out, lineterminator="\n")
        for row in csv.reader(rows):
            row[PHONE] = cleaned(row[PHONE], row[COUNTRY])
            writer.writerow(row)


def clean_workbook(source: str, target: str) -> None:
    book = openpyxl.load_workbook(source)
    for row in book.worksheets[0].iter_rows(min_row=2):
        row[PHONE].value = cleaned(row[PHONE].value, row[COUNTRY].value)
    book.save(target)


def convert(source: str, target: str) -> None:
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("Contacts")
    with open(source, newline="", encoding="utf-8") as rows:
        for row in csv.reader(rows):
            sheet.append(row)
    book.save(target)


if __name__ == "__main__":
    jobs = {"csv": clean_csv, "xlsx": clean_workbook, "convert": convert}
    jobs[sys.argv[1]](sys.argv[2], sys.argv[3])
