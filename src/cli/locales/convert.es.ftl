convert-about = escribe un pasatiempo en otro formato
convert-file = un archivo en uno de los formatos, un acertijo en frases corrientes, o un proyecto o paquete de un solo pasatiempo; - es la entrada estándar
convert-to = el formato de salida: { $formats } (por defecto: la extensión de -o o, si no, json)
convert-output = lo escribe aquí en vez de en la salida estándar
convert-not-one = Contiene { $count } pasatiempos, y convert necesita exactamente uno.
convert-warning = aviso: { $file }: { $detail }
convert-other-kind = Un pasatiempo de tipo «{ $kind }» no se puede escribir como .{ $format }.
convert-binary = Un archivo .{ $format } no es texto. Indica un archivo con -o o redirige la salida.
