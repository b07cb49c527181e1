import * as fc from 'fast-check';
import {anyJunk, mutated} from './mutate.js';

/** A small position of each game. */
export const positions = [
	'{"game":"maxit","board":[[11,20,23],[26,null,15],[29,8,22]],"current":"b2","reach":"both","scores":[0,22],"legal":["a2","b1","b3","c2"]}',
	'{"game":"tictactoe","board":[["x",null,null],[null,"o",null],[null,null,"x"]],"mark":"o","legal":["1,0","2,0","0,1","2,1","0,2","1,2"]}',
	'{"game":"mastermind","pegs":3,"colours":4,"repeats":true,"feedback":"counts","guessesLeft":9,"clues":[{"guess":"112","exact":1,"misplaced":0}]}',
].map(line => JSON.parse(line));

/** One of them with junk in some part, which may leave it a position. */
export const anyPosition = fc
	.tuple(fc.constantFrom(...positions), fc.array(fc.nat(), {maxLength: 4}), anyJunk)
	.map(parts => mutated(...parts));
