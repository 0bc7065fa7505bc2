"""An editor's check of the judge: a random sample of replies, as a workbook to label."""
