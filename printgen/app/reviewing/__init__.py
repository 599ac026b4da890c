"""The review of dropped files, returned zips and conflicted copies, which any screen can show."""
