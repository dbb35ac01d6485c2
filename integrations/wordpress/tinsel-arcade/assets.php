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

/**
 * A module from another host needs a CORS header that not every CDN sends, and the editor shows each block at
 * once. Both get the self-contained files.
 */
function uses_loader(): bool
{
    $is_local = wp_parse_url(asset_url(''), PHP_URL_HOST) === wp_parse_url(home_url(), PHP_URL_HOST);
    return !is_admin() && apply_filters('tinsel_arcade_use_loader', $is_local);
}

/** Not wp_enqueue_script_module, which WordPress has only from 6.5. */
add_filter('script_loader_tag', function (string $tag, string $handle): string {
    if ($handle !== 'tinsel-arcade-loader') {
        return $tag;
    }
    return preg_replace('/<script\b(?=[^>]*\ssrc=)/', '<script type="module"', preg_replace('/ type=([\'"])text\/javascript\1/', '', $tag));
}, 10, 2);

function enqueue_language(string $language): void
{
    $code = strtolower(substr($language, 0, 2));
    if (!uses_loader() && ctype_alpha($code) && file_exists(__DIR__ . "/assets/locales/$code.js")) {
        enqueue_script("tinsel-arcade-$code", "assets/locales/$code.js");
    }
}

function enqueue(string $tag): void
{
    wp_enqueue_style('tinsel-arcade', asset_url('assets/placeholder.css'), [], asset_version('assets/placeholder.css'));
    enqueue_language(get_bloginfo('language'));
    if (uses_loader()) {
        // A site's own scripts call TinselArcade.addMessages, long before a module runs.
        enqueue_script('tinsel-arcade', 'assets/messages.js');
        enqueue_script('tinsel-arcade-loader', 'assets/modules/loader.js');
        return;
    }
    $script = in_array($tag, GAMES, true) ? 'tinsel-arcade' : $tag;
    enqueue_script($script, "assets/$script.js");
}

/** The browser then asks for an element's files beside the loader, and not a round trip after it. */
function preload(string $tag, array $attributes): void
{
    static $asked = [];
    if (!uses_loader() || ($attributes['loading'] ?? '') === 'lazy') {
        return;
    }
    // The loader asks for whichever scene is wanted.
    preg_match_all('~href="/(modules/(?!winter-)[^"]+)"~', file_get_contents(__DIR__ . "/assets/modules/preload/$tag.html"), $found);
    foreach (array_diff($found[1], $asked) as $path) {
        $asked[] = $path;
        add_action('wp_footer', fn() => printf('<link rel="modulepreload" href="%s">' . "\n", esc_url(asset_url("assets/$path"))));
    }
}

/** Loads what the tag needs, and returns the attributes that it may have. */
function prepare(string $tag, array $given): array
{
    enqueue($tag);
    $attributes = known_attributes(attribute_names($tag), $given) + ['lang' => get_bloginfo('language')];
    if (isset($attributes['queue'])) {
        $attributes['queue'] = pattern_as_typed($attributes['queue']);
    }
    enqueue_language($attributes['lang']);
    preload($tag, $attributes);
    return $attributes;
}
