"""From the files that a school hands out to a list of students with their photos.

`reading.read` runs the steps: `archives` unpacks zips, a module of `readers` turns each list into
tables, `lists` finds the students in a table, `merging` makes one list of them, and `matching`
gives them their photos. `reconcile` then says who of them is already known. Nothing is written
outside the scratch folder.
"""
