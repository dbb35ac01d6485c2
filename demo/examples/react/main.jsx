import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { TetrisBoard } from 'tinsel-arcade/react';

function Game() {
  const [score, setScore] = useState(0);
  return (
    <main>
      <TetrisBoard
        mode="zen"
        level={3}
        autoplay={false}
        onGameChange={(event) => setScore(event.detail.score)}
      />
      <output>{score}</output>
    </main>
  );
}

createRoot(document.querySelector('#app')).render(<Game />);
