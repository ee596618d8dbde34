windoku_floor(puzzle)
