<?php
/**
 * Plugin Name: Tinsel Arcade
 * Description: A Christmas-tree puzzle and a falling-block game, each as a block and a shortcode.
 * Version: 1.0.0
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: tinsel-arcade
 * Domain Path: /languages
 */

namespace TinselArcade;

defined('ABSPATH') || exit;

require __DIR__ . '/markup.php';

function asset_url(string $path): string
{
    return plugins_url($path, __FILE__);
}

/** A new build always gets a new URL, so no visitor is left with a cached old one. */
function asset_version(string $path): string
{
    return (string) filemtime(__DIR__ . "/$path");
}

function enqueue_language(string $language): void
{
    $code = strtolower(substr($language, 0, 2));
    $path = "assets/locales/$code.js";
    if (ctype_alpha($code) && file_exists(__DIR__ . "/$path")) {
        wp_enqueue_script("tinsel-arcade-$code", asset_url($path), [], asset_version($path), true);
    }
}

function enqueue(): void
{
    wp_enqueue_style('tinsel-arcade', asset_url('assets/placeholder.css'), [], asset_version('assets/placeholder.css'));
    enqueue_language(get_bloginfo('language'));
    wp_enqueue_script('tinsel-arcade', asset_url('assets/tinsel-arcade.js'), [], asset_version('assets/tinsel-arcade.js'), true);
}

function render(string $tag, array $given, string $won): string
{
    enqueue();
    $attributes = known_attributes($tag, $given) + ['lang' => get_bloginfo('language')];
    enqueue_language($attributes['lang']);
    return element($tag, $attributes + ['share-url' => asset_url('assets/embed.html')], $won);
}

add_action('init', function (): void {
    $editor_needs = ['wp-blocks', 'wp-block-editor', 'wp-components', 'wp-element', 'wp-i18n'];
    wp_register_script('tinsel-arcade-editor', asset_url('editor.js'), $editor_needs, asset_version('editor.js'));
    wp_set_script_translations('tinsel-arcade-editor', 'tinsel-arcade', __DIR__ . '/languages');

    foreach (array_keys(GAME_ATTRIBUTES) as $tag) {
        add_shortcode($tag, fn($given, $content = '') => render(
            $tag,
            shortcode_attributes((array) $given),
            wp_kses_post(do_shortcode((string) $content))
        ));
        register_block_type(__DIR__ . "/blocks/$tag", [
            'render_callback' => fn(array $given) => sprintf(
                '<div %s>%s</div>',
                get_block_wrapper_attributes(),
                render($tag, $given, nl2br(esc_html($given['greeting'] ?? '')))
            ),
        ]);
    }
});

// A classic theme prints its head before any content is rendered, and the space must be reserved from the head.
add_action('wp_enqueue_scripts', function (): void {
    $post = is_singular() ? get_post() : null;
    foreach ($post ? array_keys(GAME_ATTRIBUTES) : [] as $tag) {
        if (has_shortcode($post->post_content, $tag) || has_block("tinsel-arcade/$tag", $post)) {
            enqueue();
        }
    }
});

// This is the hook whose scripts reach the editor's content, also where that is in an iframe.
add_action('enqueue_block_assets', function (): void {
    if (is_admin()) {
        enqueue();
    }
});
