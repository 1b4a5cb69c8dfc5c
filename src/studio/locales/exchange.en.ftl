exchange-title = Export this puzzle for another program
exchange-instead = Other formats…
exchange-format = Format
exchange-count = { $count ->
    [0] No loss
    [one] 1 loss
   *[other] { $count } losses
  }
exchange-whole = A .{ $format } file holds all of this puzzle.
exchange-lossy = A .{ $format } file cannot hold everything. Your project keeps it all.
exchange-impossible = This puzzle cannot be written as .{ $format }.
exchange-losses = What is not kept
exchange-save = Save as .{ $format }…
exchange-done = Exported { $file }.
exchange-opened = Opened { $file }
exchange-unread = Not all of it could be kept. The file itself is unchanged.
exchange-continue = Continue
