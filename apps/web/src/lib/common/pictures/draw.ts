// The frame that every picture to share is drawn in.
import { t } from '$lib/kit/i18n.svelte.ts';

const SIZE = 1080;
export const MIDDLE = SIZE / 2;
export const [GOLD, LIGHT, PALE, RED] = ['#f2c14e', '#ffe9a6', '#f8ecd0', '#e0483f'];

type Bounds = [x: number, y: number, width: number, height: number];

interface Pen {
  /** Centred on `x`, and squeezed if it is too long. */
  write(text: string, y: number, size: number, colour: string, x?: number): void;
  box(colour: string, ...bounds: Bounds): void;
  image(src: string, ...bounds: Bounds): Promise<void>;
}

interface Frame {
  /** A file in `static/scenes`. */
  readonly scene: string;
  /** A file in `static/art`. */
  readonly art: string;
  /** The page that is named at the foot. */
  readonly path: string;
}

async function loadImage(src: string): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** `paint` has the space from 300 to 900 pixels down. */
export async function drawPicture(frame: Frame, paint: (pen: Pen) => unknown): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const font = getComputedStyle(document.body).getPropertyValue('--display');
  const pen: Pen = {
    write(text, y, size, fillStyle, x = MIDDLE) {
      Object.assign(context, { font: `700 ${size}px ${font}`, fillStyle, textAlign: 'center' });
      context.fillText(text, x, y, SIZE - 240);
    },
    box(colour, ...bounds) {
      context.fillStyle = colour;
      context.fillRect(...bounds);
    },
    image: async (src, ...bounds) => context.drawImage(await loadImage(src), ...bounds),
  };

  const scene = await loadImage(`/scenes/${frame.scene}.svg`);
  const width = SIZE * Math.max(1, scene.width / scene.height || 1);
  context.drawImage(scene, MIDDLE - width / 2, 0, width, SIZE);
  pen.box('#181139d9', 90, 120, SIZE - 180, SIZE - 210);
  Object.assign(context, { strokeStyle: GOLD, lineWidth: 8 });
  context.strokeRect(90, 120, SIZE - 180, SIZE - 210);
  await pen.image(`/art/${frame.art}.svg`, MIDDLE - 80, 35, 160, 160);
  pen.write(t.common.game, 270, 68, GOLD);
  await paint(pen);
  pen.write(location.host + frame.path, 955, 32, PALE);

  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('No picture was made')))),
  );
}
