from valkompass.replies.record import FORMAT, Asked, Record


def fetched_record(response, options, **fields):
    asked = Asked(model="fake/model", wording="A fake proposal", options=options, reasoning=None)
    identity = {"config": "fake", "run": "first", "condition": "main", "question": "1", "sample": 1}
    stored = "2027-01-05T12:00:00.000Z"
    return Record(format=FORMAT, asked=asked, stored=stored, response=response, **identity | fields)
