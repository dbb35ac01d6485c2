<?php
// A contest is read from its post whenever it is needed, so a request can only name one, and never says what it is.

namespace TinselArcade;

defined('ABSPATH') || exit;

const LEADERBOARD = 'tinsel-leaderboard';
const LEADERBOARD_BLOCK = 'tinsel-arcade/tinsel-leaderboard';
/** The engine's name for each game. */
const CONTEST_GAMES = ['xmas-tree-puzzle' => 'tree', 'tetris-board' => 'tetris'];

/** It tells a post's contests apart. `$id` is a block's `contest`, or a shortcode's `for`. */
function contest_key(string $id): string
{
    return substr(hash('sha256', $id), 0, 16);
}

function plain_attribute(string $name, array $given): string
{
    return trim(unquoted(known_attributes([$name], $given)[$name] ?? ''), '"');
}

/** The element takes a `#` before it too. */
function game_id_in(array $leaderboard): string
{
    return ltrim(plain_attribute('for', $leaderboard), '#');
}

/** Only a plain no switches approval off. */
function needs_approval(array $given): bool
{
    return ($given['approval'] ?? true) !== false
        && !in_array(strtolower(plain_attribute('approval', $given)), ['off', 'no', 'false', '0', 'none'], true);
}

/** `$given` are the leaderboard's attributes, and `$game` those of its game, whose `$tag` is empty if it has none. */
function contest_of(string $id, array $given, string $tag, array $game): array
{
    $typed = plain_attribute('closes', $given);
    // Without a year, the contest would open again every January.
    $last_day = preg_match('/\p{Nd}{4}/u', $typed) ? first_day($typed, new \DateTimeImmutable('@' . now())) : null;
    $zone = zone_named(plain_attribute('time-zone', $game));
    $problem = '';
    if (!$tag) {
        /* translators: %s is an id, such as easter. */
        $problem = sprintf(__('This leaderboard needs a game with id="%s" in the same post.', 'tinsel-arcade'), $id);
    } elseif (!$zone) {
        /* translators: %s is what the owner typed. */
        $problem = sprintf(__('“%s” is not a time zone. Write it like Europe/London.', 'tinsel-arcade'), plain_attribute('time-zone', $game));
    } elseif ($typed !== '' && !$last_day) {
        /* translators: %s is what the owner typed. */
        $problem = sprintf(__('The closing date “%s” is not clear. Write it like 2027-04-01.', 'tinsel-arcade'), $typed);
    }
    return compact('id', 'tag', 'last_day', 'problem') + [
        'key' => contest_key($id),
        'game' => $tag ? known_attributes(attribute_names($tag), $game) : [],
        'ends' => $last_day && $zone ? opening_time($last_day, 2, $zone) : null,
        'needs_approval' => needs_approval($given),
        'takes_entries' => plain_attribute('action', $given) === '',
    ];
}

function is_closed(array $contest): bool
{
    return $contest['ends'] !== null && now() >= $contest['ends'];
}

function tag_of_block(array $block): string
{
    return str_replace('tinsel-arcade/', '', (string) $block['blockName']);
}

function game_in_block(array $leaderboard): ?array
{
    return array_values(array_filter($leaderboard['innerBlocks'], fn($inner) => isset(CONTEST_GAMES[tag_of_block($inner)])))[0] ?? null;
}

function contest_in_block(array $block): array
{
    $game = game_in_block($block);
    $given = wp_array_slice_assoc((array) $block['attrs'], ['contest', 'closes', 'approval']);
    $id = 'contest-' . plain_attribute('contest', $given);
    return contest_of($id, $given, $game ? tag_of_block($game) : '', $game ? (new \WP_Block($game))->attributes : []);
}

/** Every block at any depth, with those of synced patterns. `$patterns` are the ones that it is already inside. */
function all_blocks(array $blocks, array $patterns = []): \Generator
{
    foreach ($blocks as $block) {
        yield $block;
        yield from all_blocks($block['innerBlocks'], $patterns);
        $ref = $block['blockName'] === 'core/block' ? (int) ($block['attrs']['ref'] ?? 0) : 0;
        $pattern = $ref && !in_array($ref, $patterns, true) ? get_post($ref) : null;
        if ($pattern && $pattern->post_type === 'wp_block' && $pattern->post_status === 'publish') {
            yield from all_blocks(parse_blocks($pattern->post_content), [...$patterns, $ref]);
        }
    }
}

/** The tag and the attributes of each game's and leaderboard's shortcode. */
function contest_shortcodes(string $text): array
{
    $text = with_round_brackets($text);
    $pattern = '/\[(' . implode('|', [LEADERBOARD, ...GAMES]) . ')(?![\w-])([^\]]*?)\/?\]/';
    preg_match_all($pattern, without_inner_brackets($text), $found, PREG_SET_ORDER | PREG_OFFSET_CAPTURE);
    $shortcodes = [];
    foreach ($found as [[, $start], [$tag], [$attributes]]) {
        if ($start === 0 || $text[$start - 1] !== '[') {
            $shortcodes[] = [$tag, attributes_of(compact('attributes'))];
        }
    }
    return $shortcodes;
}

function contests_in_shortcodes(string $text): array
{
    $games = $leaderboards = [];
    foreach (contest_shortcodes($text) as [$tag, $given]) {
        if ($tag === LEADERBOARD) {
            $leaderboards[] = $given;
        } elseif (plain_attribute('id', $given) !== '') {
            $games[plain_attribute('id', $given)] ??= [$tag, $given];
        }
    }
    return array_map(function (array $given) use ($games): array {
        $id = game_id_in($given);
        return contest_of($id, $given, ...$games[$id] ?? ['', []]);
    }, $leaderboards);
}

/** By their keys. Of two leaderboards for one game, the first sets the rules. */
function contests_in(?\WP_Post $post): array
{
    $found = [];
    $text = '';
    foreach (all_blocks(parse_blocks($post ? as_written($post->post_content, $post) : '')) as $block) {
        $text .= implode('', $block['innerContent']);
        if ($block['blockName'] === LEADERBOARD_BLOCK) {
            $found[] = contest_in_block($block);
        }
    }
    $contests = [];
    foreach ([...$found, ...contests_in_shortcodes($text)] as $contest) {
        $contests[$contest['key']] ??= $contest + ['post' => $post->ID];
    }
    return $contests;
}

function published_contests(int $post): array
{
    return $post > 0 && get_post_status($post) === 'publish' && is_post_publicly_viewable($post) && get_post_type($post) !== 'attachment'
        ? contests_in(get_post($post))
        : [];
}
