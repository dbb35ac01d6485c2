<?php
// Which of our files a page loads.

namespace TinselArcade;

defined('ABSPATH') || exit;

function asset_url(string $path): string
{
    return plugins_url($path, __FILE__);
}

/** A new build always gets a new URL, so no visitor is left with a cached old one. */
function asset_version(string $path): string
{
    return (string) filemtime(__DIR__ . "/$path");
}

function enqueue_script(string $handle, string $path): void
{
    wp_enqueue_script($handle, asset_url($path), [], asset_version($path), true);
}

function enqueue_language(string $language): void
{
    $code = strtolower(substr($language, 0, 2));
    if (ctype_alpha($code) && file_exists(__DIR__ . "/assets/locales/$code.js")) {
        enqueue_script("tinsel-arcade-$code", "assets/locales/$code.js");
    }
}

function enqueue(string $tag): void
{
    wp_enqueue_style('tinsel-arcade', asset_url('assets/placeholder.css'), [], asset_version('assets/placeholder.css'));
    enqueue_language(get_bloginfo('language'));
    $script = in_array($tag, GAMES, true) ? 'tinsel-arcade' : $tag;
    enqueue_script($script, "assets/$script.js");
}

/** Loads what the tag needs, and returns the attributes that it may have. */
function prepare(string $tag, array $given): array
{
    enqueue($tag);
    $attributes = known_attributes(ATTRIBUTES[$tag], $given) + ['lang' => get_bloginfo('language')];
    enqueue_language($attributes['lang']);
    return $attributes;
}
