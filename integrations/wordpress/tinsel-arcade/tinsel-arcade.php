<?php
/**
 * Plugin Name: Tinsel Arcade
 * Description: A Christmas-tree puzzle, a falling-block game with diagrams, and an advent calendar, each as a block and a shortcode.
 * Version: {version}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: tinsel-arcade
 * Domain Path: /languages
 */

namespace TinselArcade;

defined('ABSPATH') || exit;

const PLUGIN_FILE = __FILE__;

// The build writes this file, and sidebars.js.
require __DIR__ . '/attributes.php';
require __DIR__ . '/markup.php';
require __DIR__ . '/assets.php';
require __DIR__ . '/dates.php';
require __DIR__ . '/seals.php';
require __DIR__ . '/scan.php';
require __DIR__ . '/door.php';
require __DIR__ . '/calendar.php';
require __DIR__ . '/typography.php';
require __DIR__ . '/patterns.php';
require __DIR__ . '/languages.php';
require __DIR__ . '/storage/records.php';
require __DIR__ . '/storage/stubs.php';
require __DIR__ . '/storage/saving.php';
require __DIR__ . '/storage/editing.php';
require __DIR__ . '/storage/footnotes.php';
require __DIR__ . '/storage/upgrade.php';
require __DIR__ . '/storage/cleanup.php';
require __DIR__ . '/storage/deactivation.php';
require __DIR__ . '/contests/find.php';
require __DIR__ . '/contests/tables.php';
require __DIR__ . '/contests/register.php';
require __DIR__ . '/contests/fields.php';
require __DIR__ . '/contests/limits.php';
require __DIR__ . '/contests/entering.php';
require __DIR__ . '/contests/endpoint.php';
require __DIR__ . '/contests/leaderboard.php';
require __DIR__ . '/contests/privacy.php';
require __DIR__ . '/contests/admin/menu.php';
require __DIR__ . '/contests/admin/contests.php';
require __DIR__ . '/contests/admin/entries.php';
require __DIR__ . '/contests/admin/desk.php';

/** Each has a greeting for its winner. The match has a script of its own, and no door is opened by it. */
const PLAYABLE = [...GAMES, 'tetris-match'];

function render_game(string $tag, array $given, string $message): string
{
    $attributes = prepare($tag, for_contest($given)) + ['share-url' => asset_url('assets/embed.html')];
    return element($tag, $attributes, pictures($tag, $given) . slotted('won', prize($given, $message)));
}

function render_diagram(array $given): string
{
    $attributes = prepare('tetris-diagram', $given);
    if (isset($attributes['practice'])) {
        enqueue('tetris-board');
    }
    return element('tetris-diagram', $attributes, '');
}

add_action('init', function (): void {
    wp_register_script('tinsel-arcade-sidebars', asset_url('sidebars.js'), [], asset_version('sidebars.js'));
    $editor_needs = ['tinsel-arcade-sidebars', 'wp-blocks', 'wp-block-editor', 'wp-components', 'wp-data', 'wp-element', 'wp-i18n'];
    wp_register_script('tinsel-arcade-editor', asset_url('editor.js'), $editor_needs, asset_version('editor.js'));
    wp_set_script_translations('tinsel-arcade-editor', 'tinsel-arcade', __DIR__ . '/languages');

    add_shortcode('tetris-diagram', fn($given) => render_diagram(shortcode_attributes((array) $given)));
    register_block_type(__DIR__ . '/blocks/tetris-diagram', [
        'render_callback' => fn(array $given) => sprintf('<div %s>%s</div>', get_block_wrapper_attributes(), render_diagram($given)),
    ]);

    foreach (PLAYABLE as $tag) {
        add_shortcode($tag, fn($given, $content = '') => render_game(
            $tag,
            shortcode_attributes((array) $given),
            wp_kses_post(do_shortcode((string) $content))
        ));
        register_block_type(__DIR__ . "/blocks/$tag", [
            'render_callback' => fn(array $given) => sprintf(
                '<div %s>%s</div>',
                get_block_wrapper_attributes(),
                render_game($tag, $given, nl2br(esc_html($given['greeting'] ?? '')))
            ),
        ]);
    }
});

// A classic theme prints its head before any content is rendered, and the space must be reserved from the head.
add_action('wp_enqueue_scripts', function (): void {
    $post = is_singular() ? get_post() : null;
    foreach ($post ? array_keys(ATTRIBUTES) : [] as $tag) {
        if (has_shortcode($post->post_content, $tag) || has_block("tinsel-arcade/$tag", $post)) {
            enqueue($tag);
        }
    }
});

// This is the hook whose scripts reach the editor's content, also where that is in an iframe.
add_action('enqueue_block_assets', function (): void {
    if (is_admin()) {
        enqueue('tinsel-calendar');
        enqueue('tetris-match');
        enqueue('tetris-diagram');
        enqueue(LEADERBOARD);
    }
});
