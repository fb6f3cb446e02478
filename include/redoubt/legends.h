/* What only Stratego Legends has: every variant whose engine is "legends".
 *
 * Good is seat 0 and Evil seat 1. A rank is a card of the roster: rank 0 is named "1". A setup is
 * an army list, with RD_NONE for every square. docs/legends.md explains the rest. The rules
 * and views given to these functions must be of such a variant. */
#ifndef REDOUBT_LEGENDS_H
#define REDOUBT_LEGENDS_H

#include "redoubt/base.h"
#include "redoubt/setup.h"

RD_BEGIN_API

enum {
    RD_LEGENDS_GOOD = 0,
    RD_LEGENDS_EVIL = 1,
    RD_LEGENDS_MAX_PIECES = 64,
    RD_LEGENDS_MAX_TILES = 4, /* On one board. */
    RD_LEGENDS_TILE_SIDE = 4,
};

/* ---- Ground ---- */

typedef enum {
    RD_LEGENDS_PLAINS,
    RD_LEGENDS_FOREST,
    RD_LEGENDS_MARSH,
    RD_LEGENDS_MOUNTAIN,
    RD_LEGENDS_DESERT,
    RD_LEGENDS_TOWN,
    RD_LEGENDS_WATER,
    RD_LEGENDS_TERRAINS,
} rd_legends_terrain;

/* "plains", "forest", "marsh", "mountain", "desert", "town" or "water". rd_view_terrain gives the
 * same words, and "unknown" until the tiles are laid. */
const char *rd_legends_terrain_name(rd_legends_terrain terrain);

typedef struct {
    const char *name;                                            /* "1A" */
    uint8_t terrain[RD_LEGENDS_TILE_SIDE][RD_LEGENDS_TILE_SIDE]; /* Unturned, top row first. */
} rd_legends_tile;

/* The tiles that boards are made of, from 0. */
int rd_legends_tile_count(const rd_rules *rules);
const rd_legends_tile *rd_legends_tile_at(const rd_rules *rules, int index);

/* ---- Powers ---- */

/* The words of the notation. */
typedef enum {
    /* Passive powers. */
    RD_LEGENDS_STILL,
    RD_LEGENDS_NOATTACK,
    RD_LEGENDS_ON,
    RD_LEGENDS_VS,
    RD_LEGENDS_DISPEL,
    RD_LEGENDS_BERSERK,
    RD_LEGENDS_SLAY,
    RD_LEGENDS_WARD,
    RD_LEGENDS_CONVERT,
    RD_LEGENDS_MIMIC,
    RD_LEGENDS_GUESS,
    RD_LEGENDS_REFLECT,
    RD_LEGENDS_GUARD,
    RD_LEGENDS_SCAN,
    RD_LEGENDS_BETRAY,
    RD_LEGENDS_WON,
    /* Actions. */
    RD_LEGENDS_CHARGE,
    RD_LEGENDS_SLASH,
    RD_LEGENDS_DIAG,
    RD_LEGENDS_QUICK,
    RD_LEGENDS_FLY,
    RD_LEGENDS_HOP,
    RD_LEGENDS_SWITCH,
    RD_LEGENDS_VISION,
    RD_LEGENDS_STRIKE,
    RD_LEGENDS_SURROUND,
    RD_LEGENDS_TELEPORT,
    RD_LEGENDS_ACT,
    RD_LEGENDS_ONCE,
    /* Abilities. */
    RD_LEGENDS_BOOST,
    RD_LEGENDS_SAC,
    RD_LEGENDS_HEX,
    RD_LEGENDS_FEED,
    RD_LEGENDS_GRANT,
    RD_LEGENDS_AGAIN,
    /* Spells. */
    RD_LEGENDS_TRAP,
    RD_LEGENDS_BOLT,
    RD_LEGENDS_SPELL,
    /* Curses. */
    RD_LEGENDS_AURA,
    RD_LEGENDS_GIFT,
    RD_LEGENDS_ENDS,
    /* Effects. */
    RD_LEGENDS_DIE,
    RD_LEGENDS_SHOW,
    RD_LEGENDS_KILL,
    RD_LEGENDS_PURGE,
    RD_LEGENDS_SURVEY,
    RD_LEGENDS_PUT,
    RD_LEGENDS_RAISE,
    RD_LEGENDS_REGROW,
    RD_LEGENDS_TRIBUTE,
    RD_LEGENDS_DEFECT,
    RD_LEGENDS_TAKE,
    RD_LEGENDS_EXILE,
    RD_LEGENDS_MIX,
    RD_LEGENDS_MAY,
    RD_LEGENDS_IF,
    RD_LEGENDS_UNLESS,
    RD_LEGENDS_COMMAND,
    RD_LEGENDS_WORDS,
} rd_legends_word;

/* As the notation writes it: "berserk". */
const char *rd_legends_word_name(rd_legends_word word);

/* A set of words, with a bit for each. */
typedef uint64_t rd_legends_words;

static inline bool rd_legends_has(rd_legends_words words, rd_legends_word word) {
    return (words >> word) & 1U;
}

/* One test of a filter, all of whose tests must hold.
 *
 * Of a piece, `kind` is "own", "foe", "self", "attacker", "adj", "near", "mobile", "flier",
 * "shown", "same" (on self's terrain), "on" (name: a terrain or "shore"), "race" or "nation"
 * (name), "id" (name; least is the rank) or "base" (least to most).
 * Of a square, it is "on" (name as above), "any", "adj", "here" or "keep".
 *
 * Atoms come in arrays, so this struct and the next never grow. */
typedef struct {
    const char *kind;
    const char *name; /* NULL where the kind has none. */
    int least, most;
    bool negated;
} rd_legends_atom;

typedef struct {
    const rd_legends_atom *atoms;
    int count; /* 0 if the term has no such filter. */
} rd_legends_filter;

enum { RD_LEGENDS_ALL = -1 };

/* A power or an effect, with whichever arguments its word takes. "teleport" and "purge" have the
 * effects that they are short for. */
typedef struct rd_legends_term {
    rd_legends_word word;
    rd_legends_filter pieces, squares;
    int count;                             /* How many to pick, or RD_LEGENDS_ALL. */
    bool up_to;                            /* From 1 to `count`. */
    int amount;                            /* A change of strength, or what "regrow" may spend. */
    rd_legends_word power;                 /* Of "grant", "gift" and "reflect". */
    const struct rd_legends_term *effects; /* The first effect inside it, or NULL. */
    const struct rd_legends_term *next;    /* The next term of the same list, or NULL. */
} rd_legends_term;

/* ---- The roster ---- */

/* A card's slot in an army is its base value, 1 to 10, or one of these. */
enum { RD_LEGENDS_MAGIC = 11, RD_LEGENDS_CASTLE = 12, RD_LEGENDS_SLOTS = 13 };

typedef struct {
    rd_seat side;
    const char *nation; /* "green" */
    const char *race;   /* "elf", "magic" or "castle" */
    int base;           /* 0 for Magic and Castles. */
    int slot;
    bool command;                  /* Base value 8 or more. */
    bool curse;                    /* It goes to the curse slot when it dies. */
    const char *notation;          /* "on(F,+1) fly" */
    const rd_legends_term *powers; /* The first, or NULL. */
    rd_legends_words words;        /* Of its powers, and "noattack" if it has no base value. */
} rd_legends_card;

/* Lives as long as the rules, with its powers. */
const rd_legends_card *rd_legends_card_of(const rd_rules *rules, rd_rank rank);

/* "Ancients" for "green"; NULL for an unknown nation. */
const char *rd_legends_nation_title(const rd_rules *rules, const char *name);

/* ---- Armies ---- */

typedef enum {
    RD_LEGENDS_OPEN_BATTLE, /* Each side has a Castle to lose. */
    RD_LEGENDS_SKIRMISH,
    RD_LEGENDS_CASTLE_BATTLE,
} rd_legends_battle;

/* What a seat's army must be under these rules. */
typedef struct {
    rd_legends_battle battle;
    int size;
    int least[RD_LEGENDS_SLOTS], most[RD_LEGENDS_SLOTS]; /* By slot. */
    bool distinct;                                       /* No card twice. */
    int most_ranged;                                     /* Pieces with "strike" or "vision". */
    rd_rank_set allowed; /* The side's cards, less those that the options rule out. */
} rd_legends_shape;

/* rd_setup_check tests a list against this. */
const rd_legends_shape *rd_legends_army_shape(const rd_rules *rules, rd_seat seat);

typedef struct {
    const char *name; /* "G4", which rd_setup_parse also takes. */
    rd_seat side;
    bool usual;    /* The one to offer first. */
    rd_setup list; /* Without its Castle where that side fields none. Bans may rule it out. */
} rd_legends_army;

/* The ready armies of both sides, from 0. */
int rd_legends_army_count(const rd_rules *rules);
const rd_legends_army *rd_legends_army_at(const rd_rules *rules, int index);

/* Adds random cards until the list is a legal army. `copies` says, for each rank, how many the
 * army may hold in all; NULL sets no limit. False, changing nothing, if it cannot be done. */
bool rd_legends_army_fill(const rd_rules *rules, rd_seat seat, const uint8_t *copies, rd_rng *rng,
                          rd_setup *list);

/* The same, with the cards that the bots would pick: strong ones that suit the terrain circle, and
 * no second copy while there is another choice. The pieces given keep their places in the list. */
bool rd_legends_army_recruit(const rd_rules *rules, rd_seat seat, const uint8_t *copies,
                             rd_rng *rng, rd_setup *list);

/* ---- Decisions ----
 *
 * rd_action_info has these kinds; unused fields are RD_NONE, or 0 for `number`.
 *
 *   kind       text               fields
 *   "move"     a4-a5              from, to: a step or a berserk follow-up, attacks too
 *   "move-again"  a4-a5:again:c3  from, to, target: a step that attacks nothing, and then the
 *                                 "again" of the piece on target (where it stands after the step)
 *   "charge" "slash" "diag" "quick" "fly" "hop" "switch"
 *              a4-a7:charge       from, to
 *   "vision" "strike" "surround" "boost" "sac" "hex" "feed"
 *              c3:strike:e5       from (the user), to (the target)
 *   "grant"    c3:grant:d4:fly    from, to, number (the rd_legends_word granted)
 *   "teleport" "act" "once" "again" "guard"
 *              c3:act             from = to
 *   "pass"     pass               use nothing, decline, or pick no more
 *   "accept"   accept             take up a "may" or a "scan"
 *   "pick"     pick:e5            to; pick:e5:attacker (number 1) is the attacker on that square
 *   "put"      put:a1-b2          from, to
 *   "raise"    raise:69@e5        rank, to
 *   "guess"    guess:37           rank
 *   "terrain"  terrain:forest     number (an rd_legends_terrain)
 *   "value"    value:8            number
 *   "swap"     swap:a1-b2         from, to (from < to): an exchange
 *   "empty"    empty:a1           to */

/*   kind        asks for                                 options
 *   "circle"    the terrain that the circle replaces     terrain
 *   "empty"     the square to leave empty                empty
 *   "exchange"  an exchange, `left` more at most         swap, pass
 *   "turn"      an ability, or the move                  move, actions, abilities
 *   "guess"     the defender's name                      guess
 *   "window"    an ability for the fight                 boost, sac, hex, feed, pass
 *   "guard"     a piece to die for the defender          guard, pass
 *   "berserk"   the next victim                          move
 *   "scan"      whether to reveal the pieces flown over  accept, pass
 *   "end"       an "again" before the turn ends          again, pass
 *   "effect"    what `effect` needs: accept or pass ("may"); pick ("show", "kill", "tribute",
 *               "defect", "take", "mix", "command"); put ("put", "exile"); raise ("raise",
 *               "regrow"); terrain ("survey"); value ("command"); pass to stop early
 *
 * Whether a prompt comes never depends on a hidden rank, so "pass" is often the only option. */
typedef struct {
    const char *kind;
    rd_piece source; /* The piece whose power asks, or the attacker in a fight; else RD_NONE. */
    rd_rank source_rank;
    const rd_legends_term *power;  /* For "effect": the source's power that is running, */
    const rd_legends_term *effect; /* and the effect within it that asks. */
    bool hostile;                  /* The power is the opponent's. */
    int left;       /* Picks or exchanges still allowed; for "regrow", base value to spend. */
    bool only_pass; /* There is nothing to choose. */
    bool stuck;     /* For "exchange": the layout as it stands leaves no legal move. */
    uint64_t spare[2];
} rd_legends_prompt;

/* False unless the viewer is the seat to move, or the referee. */
bool rd_legends_view_prompt(const rd_view *view, rd_legends_prompt *out);

/* ---- The battle as a viewer knows it ----
 *
 * There are no pieces until the deal. In rd_piece_info, `side` is the owner and `seat` the
 * controller; a graveyard is RD_PLACE_CAPTURED, the curse slot and queue RD_PLACE_ASIDE; `moved`
 * means that the piece has moved itself. During an attack both pieces have the defender's square,
 * where rd_view_piece_at gives the defender. */

/* All of this is public. */
typedef struct {
    rd_legends_battle battle;
    rd_seat mover;    /* Whose turn it is, or will be first; RD_NONE until that is drawn. */
    rd_seat attacker; /* Of a skirmish or castle battle, once known; else RD_NONE. */
    int turns;        /* Whole turns finished. */
    int turn_limit;   /* 0 if there is none. rd_state's `quiet` counts turns too. */
    bool extra_turn;  /* The mover has used "again". */

    int tile_count; /* 0 until they are laid. Top row first, from left to right. */
    struct {
        int tile, turns; /* Clockwise quarter turns. */
    } tiles[RD_LEGENDS_MAX_TILES];
    int circle, named; /* Squares printed `named` count as `circle`; each -1 if there is none. */

    rd_piece curse; /* In the slot, or RD_NONE. */
    int queue_length;
    rd_piece queue[RD_LEGENDS_MAX_PIECES];

    /* The attack or strike in progress. A piece is RD_NONE if there is none, or it has died. */
    struct {
        rd_piece attacker, defender;
        rd_square from, to;
        bool strike;
    } fight;
    uint64_t spare[4];
} rd_legends_status;

/* In any phase. */
void rd_legends_view_status(const rd_view *view, rd_legends_status *out);

/* The list that a seat handed in, sorted by rank. False if the viewer may not know it. */
bool rd_legends_view_army(const rd_view *view, rd_seat seat, rd_setup *out);

/* Whether the square counts as "shore" for powers. */
bool rd_legends_view_shore(const rd_view *view, rd_square square);

typedef struct {
    int modifier;             /* For this turn. */
    rd_legends_words granted; /* For this turn. */
    rd_legends_words words;   /* Printed, granted and from the curse; 0 if the rank is unknown. */
    bool boosted;             /* It has used its "boost" this turn. */
    bool spent;               /* It has used its "once". */
    rd_square barred;         /* Where the rule on repetition forbids it to go, or RD_NONE. */
    uint64_t spare[2];
} rd_legends_marks;

/* For a piece below rd_view_piece_count. */
void rd_legends_view_marks(const rd_view *view, rd_piece piece, rd_legends_marks *out);

/* A piece as it is, or as it might be. */
typedef struct {
    rd_piece piece;   /* Lends its modifiers and grants; may be RD_NONE. */
    rd_rank rank;     /* RD_NONE for the piece's own. */
    rd_square square; /* RD_NONE for the piece's own. */
} rd_legends_fighter;

enum { RD_LEGENDS_MAX_PARTS = 12 };

/* A part's source is "base", a terrain, "shore", "ground" (any other "on"), "curse", "turn" (the
 * modifiers for this turn) or "versus". Magic, Castles and unknown pieces have no parts. */
typedef struct {
    int total, count;
    struct {
        const char *source;
        int amount;
    } parts[RD_LEGENDS_MAX_PARTS];
} rd_legends_sum;

/* `against` may be NULL; then no "vs" counts. */
void rd_legends_strength(const rd_view *view, const rd_legends_fighter *who,
                         const rd_legends_fighter *against, rd_legends_sum *out);

typedef enum {
    RD_LEGENDS_WIN,       /* The defender dies and the attacker lives. */
    RD_LEGENDS_LOSS,      /* The attacker dies and the defender lives. */
    RD_LEGENDS_BOTH,      /* Both die. */
    RD_LEGENDS_MIMICKED,  /* The defender dies and the attacker changes sides. */
    RD_LEGENDS_CONVERTED, /* The defender changes sides. */
} rd_legends_outcome;

/* How an attack would end if nobody used an ability, leaving out effects and with any guess
 * wrong. It is fought on the defender's square. Both ranks must be known or given. */
rd_legends_outcome rd_legends_predict(const rd_view *view, const rd_legends_fighter *attacker,
                                      const rd_legends_fighter *defender);

/* ---- Events ----
 *
 * Everyone hears each of these, but for "pass". A rank is told to those who know it by then, so
 * that of a hidden piece reaches only its owner. `seat` controls `piece`, or made the choice.
 *
 *   "circle"   seat named the terrain in detail      "tiles"  the tiles were laid
 *   "empty"    seat leaves `to` empty                "first"  seat moves first
 *   "deal"     the pieces were dealt
 *   "turn"     seat's turn began; value is its number, from 1
 *   "pass"     seat passed, and alone hears of it; detail is the prompt's kind
 *   "swap"     piece went from -> to and other the opposite way; detail is "exchange", "switch"
 *              or "mix"
 *   "move"     piece went from -> to; detail is "step", "berserk" or the action's word. If it
 *              attacks, other is the defender, and both stand on `to` until one leaves
 *   "use"      piece, on from, used the power in detail, on other (on to) if it has a target.
 *              Spells, "won" and "ends" are told this way too
 *   "show"     piece, on to, was revealed. Told at every reveal, known already or not
 *   "pick"     seat picked piece, on to; detail is the effect's word
 *   "name"     seat named other_rank ("guess"), a terrain or a value; detail is "guess", the
 *              terrain or "value"
 *   "modify"   piece, on to, gets value for the turn
 *   "grant"    piece, on to, has the action in detail for the turn
 *   "part"     one part of the strength of piece, just before its "fight" or "strike": detail is
 *              the source, as in rd_legends_sum, and value the amount. Only where strength decides
 *   "fight"    piece attacked other, from -> to; detail is "win", "loss", "both", "mimicked" or
 *              "converted", before any guard; value is the rd_legends_word that decided it, or -1
 *   "strike"   piece, on from, struck at other, on to; detail is "win" or "miss"
 *   "destroy"  piece died on from; value is 1 if it joined the curse queue; detail is "fight",
 *              "weakness" (no strength left) or the word of the power or effect
 *   "control"  piece, on to, passed to seat
 *   "put"      an effect moved piece from -> to; detail is its word
 *   "raise"    piece came back on to, for seat
 *   "curse"    piece entered the curse slot          "lift"   piece left it for its graveyard
 *
 * Reasons for the end, besides "objective-captured", "no-legal-move", "quiet-limit" and those of
 * calls: "both-objectives-captured", "command-lost", "tie-break" and "turn-limit". */

RD_END_API
#endif
