convert-about = escribe un pasatiempo en otro formato
convert-file = un acertijo en frases corrientes, o un JSON con un solo pasatiempo; - es la entrada estándar
convert-to = el formato de salida: { $formats } (por defecto: json)
convert-output = lo escribe aquí en vez de en la salida estándar
convert-not-one = Contiene { $count } pasatiempos, y convert necesita exactamente uno.
