# Every fixed phrase, to reword or translate.
# Change the words after each colon, never the name before it, and keep each {blank} as it is.
# **Bold** and *italic* work. Put quotes round a phrase that starts with { or *, or holds a colon.
# A phrase that you delete stays in English.
format: 1

words:
