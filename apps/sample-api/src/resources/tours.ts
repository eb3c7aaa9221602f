import { object, parseInput, requireUnchanged, text } from "../input.ts";
import type { Resource } from "../resource.ts";
import { randomId } from "../secrets.ts";

interface Tour {
  id: string;
  name: string;
  cities: { season: string; computed: string; revision: number };
}

const input = object({ name: text, cities: object({ season: text }) });

export const tours: Resource<Tour> = {
  newId: () => randomId("tour"),
  write(body, { id, prior }) {
    const { name, cities } = parseInput(input, body);
    if (prior) requireUnchanged("cities.season", prior.cities.season, cities.season);
    return {
      id,
      name,
      cities: {
        season: cities.season,
        computed: prior?.cities.computed ?? randomId("itinerary"),
        revision: (prior?.cities.revision ?? 0) + 1,
      },
    };
  },
};
