<!-- @component Slowly turning light behind the middle of its positioned parent, `--reach` wide. -->
<div></div>

<style>
  div {
    position: absolute;
    top: 50%;
    left: 50%;
    width: var(--reach, 200%);
    aspect-ratio: 1;
    background:
      radial-gradient(closest-side, #fff2c0, #ffc94d77 28%, #0000 60%),
      repeating-conic-gradient(#0000 0deg, #ffdd8099 3deg 10deg, #0000 13deg 24deg);
    mask: radial-gradient(closest-side, #000 25%, #0000);
    translate: -50% -50%;
    pointer-events: none;
    animation:
      turn 40s linear infinite,
      fade-in 0.8s;
  }
  @keyframes turn {
    to {
      rotate: 1turn;
    }
  }
</style>
