"""The admin shows a date as it is typed there. The players' pages name their own formats."""

DATE_FORMAT = "Y-m-d"
DATETIME_FORMAT = "Y-m-d H:i"
