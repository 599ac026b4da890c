# Who plays whom at your run. Remove the # signs from the lines that you need.
# A new name or pronouns here changes every sheet, clue and note that mentions the character.
#
# cast:
#   - character: odile
#     player: Your first player
#   - character: bram
#     player: Your second player
#     name: Bryony Adeyemi
#     pronouns: she/her
#     large_print: true
#   - character: sol
#     absent: true
