import { serve } from "@planwright/provider";
import { randomId } from "./id.ts";
import { randomInteger } from "./integer.ts";
import { randomPet } from "./pet.ts";
import { random } from "./provider.ts";
import { randomShuffle } from "./shuffle.ts";
import { randomPassword, randomString } from "./string.ts";
import { randomUuid } from "./uuid.ts";

await serve(random, [
  randomId,
  randomInteger,
  randomPassword,
  randomPet,
  randomShuffle,
  randomString,
  randomUuid,
]);
