/** Forty English words, each with its Spanish. */
export const WORDS = Object.fromEntries(
  `sun sol, moon luna, rain lluvia, snow nieve, wind viento, cloud nube, storm tormenta, fog niebla, rainbow arcoíris,
  star estrella, apple manzana, bread pan, milk leche, water agua, cheese queso, egg huevo, house casa, door puerta,
  window ventana, table mesa, chair silla, bed cama, dog perro, cat gato, bird pájaro, fish pez, horse caballo, cow vaca,
  red rojo, green verde, blue azul, black negro, white blanco, hand mano, foot pie, head cabeza, eye ojo, book libro,
  school escuela, butterfly mariposa`
    .split(',')
    .map((pair) => pair.trim().split(' ')),
);

/** As a spreadsheet copies them. */
export const asTable = (words) =>
  Object.entries(words)
    .map((row) => row.join('\t'))
    .join('\n');
