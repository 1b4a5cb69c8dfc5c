math-hole-map-key-move = Arrows, Home, End, Page Up, Page Down
math-hole-map-key-move-does = Move
math-hole-map-key-dig = Space, Enter
math-hole-map-key-dig-does = Dig or restore
math-hole-map-key-lock = L, or Shift and a click
math-hole-map-key-lock-does = Lock or unlock
math-hole-map-key-given = Digits
math-hole-map-key-given-does = Write a number
math-hole-map-key-sign = + - * / =
math-hole-map-key-sign-does = Write a sign
math-hole-map-key-hole = ?
math-hole-map-key-hole-does = A hole with no value
math-hole-map-key-block = #, period, Delete
math-hole-map-key-block-does = A block
math-hole-map-key-erase = Backspace
math-hole-map-key-erase-does = Remove the last digit, then the cell
