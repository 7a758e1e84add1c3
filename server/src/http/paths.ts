/** The pattern of a route's parameter. All that we store has a plain id, so anything else is no route. */
export const ID = '{[\\w.-]+}';
/** With no dot, which in a board's id follows a published game's. */
export const PLAIN_ID = '{[\\w-]+}';
/** A published game's routes begin with this. */
export const GAME = `/games/:id${ID}`;
