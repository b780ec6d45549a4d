#pragma once

/* Every limit that a user or a client can meet. docs/limits.md lists them. */

#define HU_MAX_PLAYERS 5000
/* Seats that were left or removed stay in the record, so they need a ceiling too. */
#define HU_MAX_SEATS (2 * HU_MAX_PLAYERS)
#define HU_MAX_NAME_CHARACTERS 24
#define HU_MAX_APPROVAL_REQUESTS 200

#define HU_MAX_MESSAGE_BYTES 16384
#define HU_MAX_MESSAGE_DEPTH 8
#define HU_MAX_MESSAGES_PER_SECOND 20
#define HU_MAX_WRONG_PINS_PER_MINUTE 60
#define HU_MAX_HELD_REPLIES 128
#define HU_MAX_UNSENT_BYTES 262144

#define HU_MAX_UNJOINED_SECONDS 30
#define HU_MAX_SILENT_SECONDS 30

#define HU_MAX_QUESTIONS 20000
#define HU_MAX_TITLE_CHARACTERS 200
#define HU_MAX_QUESTION_CHARACTERS 4000
#define HU_MAX_OPTION_CHARACTERS 1000
#define HU_MIN_OPTIONS 2
#define HU_MAX_OPTIONS 8
#define HU_MAX_ITEMS 12
#define HU_MAX_ACCEPTED_TEXTS 50
#define HU_MAX_TYPED_CHARACTERS 200
#define HU_MAX_CLOUD_CHARACTERS 40
#define HU_MAX_QUESTION_SECONDS 3600
#define HU_MAX_WEIGHT 2

#define HU_MAX_PICTURE_MEGAPIXELS 50
#define HU_MAX_AUDIO_MEGABYTES 20

#define HU_MAX_FILE_BYTES 100000000
#define HU_MAX_FILE_DEPTH 64
/* A parsed value takes a hundred times the two bytes that can spell it. */
#define HU_MAX_FILE_VALUES 2000000
