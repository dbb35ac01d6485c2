<?php
// From what a visitor posted to an entry. Whether its moves give a result is for the leaderboard and the desk to find.

namespace TinselArcade;

defined('ABSPATH') || exit;

const LONGEST_NAME = 40;
const LONGEST_EMAIL = 254;
const CHECKSUM_LENGTH = 7;

class Refusal extends \RuntimeException
{
    public string $reason;

    public function __construct(string $reason, int $status, string $message)
    {
        parent::__construct($message, $status);
        $this->reason = $reason;
    }
}

function posted(string $field): string
{
    return is_string($_POST[$field] ?? null) ? wp_unslash($_POST[$field]) : '';
}

/** It stays text, with any `<` or `&`. Only what doesn't show, or would turn its neighbours round, is taken out. */
function read_name(string $typed): string
{
    $name = trim((string) preg_replace(
        ['/[\x{200b}\x{202a}-\x{202e}\x{2066}-\x{2069}\x{feff}]/u', '/[\p{Cc}\p{Z}]+/u'],
        ['', ' '],
        $typed
    ));
    if (!preg_match('/[^\p{Cf}\p{M} \x{115f}\x{1160}\x{2800}\x{3164}\x{ffa0}]/u', $name) || mb_strlen($name, 'UTF-8') > LONGEST_NAME) {
        throw new Refusal('bad-name', 400, __('Give a name of 1 to 40 characters.', 'tinsel-arcade'));
    }
    return $name;
}

function read_email(string $typed): string
{
    $email = (string) preg_replace('/^[\s\p{Z}]+|[\s\p{Z}]+$/u', '', $typed);
    if (strlen($email) > LONGEST_EMAIL || !is_email($email)) {
        throw new Refusal('bad-email', 400, __('That is not a mail address.', 'tinsel-arcade'));
    }
    return $email;
}

/** As the engine's: 32-bit FNV-1a, mixed, in base 36. Both factors are below 2^31, so no product overflows. */
function checksum_of(string $text): string
{
    $hash = hexdec(hash('fnv1a32', $text));
    $hash = (($hash ^ ($hash >> 16)) * 0x21f0aaad) & 0xffffffff;
    $hash = (($hash ^ ($hash >> 15)) * 0x735a2d97) & 0xffffffff;
    return str_pad(base_convert((string) ($hash ^ ($hash >> 15)), 10, 36), CHECKSUM_LENGTH, '0', STR_PAD_LEFT);
}

function check_length(string $replay, int $limit): void
{
    // PHP drops every field of a request that is past its own limit.
    $was_dropped = !$_POST && (int) ($_SERVER['CONTENT_LENGTH'] ?? 0) > $limit;
    if ($was_dropped || strlen($replay) > $limit) {
        /* translators: %s is a number of characters. */
        $message = __('This game is too long to enter. A replay may have %s characters.', 'tinsel-arcade');
        throw new Refusal('too-large', 413, sprintf($message, $limit));
    }
}

function check_replay(string $replay, string $tag): void
{
    $is_whole = PHP_INT_SIZE < 8 || checksum_of((string) substr($replay, 0, -CHECKSUM_LENGTH)) === substr($replay, -CHECKSUM_LENGTH);
    if (!$is_whole || !preg_match('/^tinsel\d++' . CONTEST_GAMES[$tag] . '0[A-Za-z0-9]++$/D', $replay)) {
        throw new Refusal('bad-replay', 400, __('That is not a replay of this contest’s game.', 'tinsel-arcade'));
    }
}

function posted_entry(): array
{
    return [
        'name' => read_name(posted('name')),
        'email' => read_email(posted('email')),
        'replay' => posted_replay(),
    ];
}

function posted_replay(): string
{
    return (string) preg_replace('/\s++/', '', posted('replay'));
}
