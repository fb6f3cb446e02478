#include "events/roster.h"

#include "events/lineup.h"

static bool has_room(const meet *self, int entrant) {
    return meet_present(self, entrant) < meet_team_size(&self->shape);
}

static bool lacks_partner(const meet *self, int entrant) {
    return meet_present(self, entrant) > 0 && has_room(self, entrant);
}

static rd_status team_full(rd_error *err) {
    return error_illegal(err, "team-full", "that team has no free place");
}

/* There are as many numbers as people, so one is free while there is room for a person. */
static int new_entrant(meet *self) {
    int chosen = NOBODY;
    int last_seed = 0;
    for (int entrant = MEET_MAX_ENTRANTS - 1; entrant >= 0; entrant--) {
        if (!meet_has_entrant(self, entrant)) {
            chosen = entrant;
        } else if (self->seeds[entrant] > last_seed) {
            last_seed = self->seeds[entrant];
        }
    }
    self->seeds[chosen] = last_seed + 1;
    return chosen;
}

static int grant_wish(meet *self, int wish) {
    for (int entrant = 0; wish == ROSTER_ANY_PARTNER && entrant < MEET_MAX_ENTRANTS; entrant++) {
        if (lacks_partner(self, entrant)) {
            return entrant;
        }
    }
    return wish >= 0 ? wish : new_entrant(self);
}

rd_status roster_add(meet *self, meet_person wanted, int *out, rd_error *err) {
    int place = 0;
    while (place < MEET_MAX_PEOPLE && self->people[place].state != PERSON_NONE) {
        place++;
    }
    if (place == MEET_MAX_PEOPLE) {
        return error_illegal(err, "event-full", "an event takes at most %d people",
                             MEET_MAX_PEOPLE);
    }
    if (wanted.entrant >= 0 && !lacks_partner(self, wanted.entrant)) {
        return team_full(err);
    }
    wanted.entrant = grant_wish(self, wanted.entrant);
    wanted.state = PERSON_PRESENT;
    self->people[place] = wanted;
    *out = place;
    return RD_OK;
}

int roster_find(const meet *self, int member) {
    for (int i = 0; member != NOBODY && i < MEET_MAX_PEOPLE; i++) {
        if (self->people[i].state != PERSON_NONE && self->people[i].member == member) {
            return i;
        }
    }
    return NOBODY;
}

void roster_withdraw(meet *self, int person) {
    self->people[person].state = PERSON_WITHDRAWN;
}

rd_status roster_bring_back(meet *self, int person, rd_error *err) {
    meet_person *returning = &self->people[person];
    if (returning->state == PERSON_WITHDRAWN && !has_room(self, returning->entrant)) {
        return team_full(err);
    }
    returning->state = PERSON_PRESENT;
    return RD_OK;
}

bool roster_is_unpaired(const meet *self, int person) {
    return meet_board_of(self, self->people[person].entrant, 0) == NOBODY;
}

static rd_status require_unpaired(const meet *self, int person, rd_error *err) {
    if (!roster_is_unpaired(self, person)) {
        return error_illegal(err, "already-paired", "that player has already been paired");
    }
    return RD_OK;
}

rd_status roster_remove(meet *self, int person, rd_error *err) {
    TRY(require_unpaired(self, person, err));
    self->people[person] = (meet_person){.state = PERSON_NONE};
    return RD_OK;
}

rd_status roster_make_partners(meet *self, int person, int partner, rd_error *err) {
    TRY(require_unpaired(self, person, err));
    TRY(require_unpaired(self, partner, err));
    const int left = self->people[person].entrant;
    const int joined = self->people[partner].entrant;
    if (self->people[person].state != PERSON_PRESENT || meet_team_size(&self->shape) == 1) {
        return team_full(err);
    }
    for (int i = 0; left != joined && !has_room(self, joined) && i < MEET_MAX_PEOPLE; i++) {
        meet_person *other = &self->people[i];
        if (i != partner && other->state == PERSON_PRESENT && other->entrant == joined) {
            other->entrant = left;
        }
    }
    self->people[person].entrant = joined;
    return RD_OK;
}

void roster_seed(meet *self, const double strengths[MEET_MAX_PEOPLE], rd_rng *rng) {
    double weakness[MEET_MAX_ENTRANTS] = {0};
    for (int i = 0; i < MEET_MAX_PEOPLE; i++) {
        const meet_person *person = &self->people[i];
        if (person->state == PERSON_PRESENT) {
            weakness[person->entrant] -= strengths[i] / meet_present(self, person->entrant);
        }
    }
    lineup everyone = lineup_of_all(self);
    lineup_shuffle(&everyone, rng);
    lineup_sort(&everyone, weakness);
    for (int i = 0; i < everyone.count; i++) {
        self->seeds[everyone.entrants[i]] = i + 1;
    }
}
