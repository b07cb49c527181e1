/** Red, green and blue, from 0 to 255. */
export type Rgb = readonly [number, number, number];

/** A colour of the 256. The first 16 differ from theme to theme; these are the PC console's. */
export function rgbOf(index: number): Rgb {
	const channels = (level: (channel: number) => number): Rgb => [level(0), level(1), level(2)];
	// The console has brown in place of dark yellow.
	if (index === 3) return [170, 85, 0];
	if (index < 16) {
		// The lowest three bits switch on red, green and blue.
		const brightness = index >= 8 ? 85 : 0;
		return channels(channel => 170 * ((index >> channel) & 1) + brightness);
	}

	// The last 24 are greys, and the rest a cube with six steps of each channel.
	if (index >= 232) return channels(() => 8 + 10 * (index - 232));
	return channels(channel => {
		const step = Math.floor((index - 16) / 6 ** (2 - channel)) % 6;
		return step === 0 ? 0 : 55 + 40 * step;
	});
}

function luminance(rgb: Rgb): number {
	const linear = (value: number): number =>
		value <= 10 ? value / 3294.6 : ((value / 255 + 0.055) / 1.055) ** 2.4;
	return 0.2126 * linear(rgb[0]) + 0.7152 * linear(rgb[1]) + 0.0722 * linear(rgb[2]);
}

/** The contrast ratio of two colours as WCAG defines it, from 1 to 21. */
export function contrast(one: Rgb, other: Rgb): number {
	const ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
	return Math.max(ratio, 1 / ratio);
}
