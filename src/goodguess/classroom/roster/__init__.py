"""From the files that a school hands out to a list of students with their photos.

`pipeline.read` runs the steps. `files` unpacks and sorts what came, a module of `formats` turns
each list into tables, `tables` finds the students in them, `students.merge` makes one list, and
`photos` gives each student a photo. `students.match_existing` then says who is already known.
Nothing is written outside the scratch folder.
"""
