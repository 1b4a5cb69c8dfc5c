exchange-title = Exportar este pasatiempo para otro programa
exchange-instead = Otros formatos…
exchange-format = Formato
exchange-count = { $count ->
    [0] Sin pérdidas
    [one] 1 pérdida
   *[other] { $count } pérdidas
  }
exchange-whole = En un archivo .{ $format } cabe todo este pasatiempo.
exchange-lossy = En un archivo .{ $format } no cabe todo. Tu proyecto lo conserva entero.
exchange-impossible = Este pasatiempo no se puede escribir como .{ $format }.
exchange-losses = Lo que no se conserva
exchange-save = Guardar como .{ $format }…
exchange-done = Se ha exportado { $file }.
exchange-opened = Se ha abierto { $file }
exchange-unread = No se ha podido conservar todo. El archivo no ha cambiado.
exchange-continue = Continuar
