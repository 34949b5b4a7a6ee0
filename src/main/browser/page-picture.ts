import { nativeImage } from 'electron';
import { bottom, type Box } from '../../core/page/box';
import type { ScreenshotOptions, Tab } from './tab';

type PictureOptions = Pick<ScreenshotOptions, 'scale'> & { clip: Box; jpegQuality?: number };

const encodingOf = (quality?: number): ScreenshotOptions => (quality ? { format: 'jpeg', quality } : {});

/** A part of a frozen page as a visitor who scrolls sees it: a PNG, or a JPEG if a quality is given. */
export async function takePicture(tab: Tab, { clip, scale, jpegQuality }: PictureOptions): Promise<Buffer> {
  const screen = await tab.run('beginPicture');
  const picture =
    screen && clip.width <= screen.width && bottom(clip) > screen.height
      ? await takeByScreens(tab, clip, screen.height, jpegQuality)
      : await tab.screenshot({ clip, scale, ...encodingOf(jpegQuality) });
  await tab.run('endPicture');
  return picture;
}

async function takeByScreens(tab: Tab, clip: Box, screenHeight: number, jpegQuality?: number): Promise<Buffer> {
  const bitmaps: Buffer[] = [];
  // Screens are counted from the top of the page, so that a backdrop carries on from one clip to the next.
  for (let top = clip.y - (clip.y % screenHeight); top < bottom(clip); top += screenHeight) {
    await tab.run('showScreenAt', top);
    const y = Math.max(top, clip.y);
    const part = { ...clip, y, height: Math.min(top + screenHeight, bottom(clip)) - y };
    const screen = await tab.screenshot({ clip: part, isInView: true, ...encodingOf(jpegQuality) });
    bitmaps.push(nativeImage.createFromBuffer(screen).toBitmap());
  }
  const image = nativeImage.createFromBitmap(Buffer.concat(bitmaps), { width: clip.width, height: clip.height });
  return jpegQuality ? image.toJPEG(jpegQuality) : image.toPNG();
}
