/**
 * Makes a fast Fourier transform for `size` samples, a power of two. It pads its input with zeros, and gives the power
 * in each bin, in an array that the next call overwrites.
 */
export function powerSpectrum(size: number): (samples: Float32Array) => Float32Array {
  const cosines = new Float32Array(size / 2);
  const sines = new Float32Array(size / 2);
  for (let index = 0; index < size / 2; index++) {
    cosines[index] = Math.cos((2 * Math.PI * index) / size);
    sines[index] = -Math.sin((2 * Math.PI * index) / size);
  }
  const bitsReversed = new Uint32Array(size);
  for (let index = 1; index < size; index++)
    bitsReversed[index] = (bitsReversed[index >> 1] >> 1) + (index % 2) * (size / 2);
  const real = new Float32Array(size);
  const imaginary = new Float32Array(size);

  return (samples) => {
    real.fill(0);
    imaginary.fill(0);
    for (let index = 0; index < samples.length; index++) real[bitsReversed[index]] = samples[index];
    for (let half = 1; half < size; half *= 2) {
      const stride = size / 2 / half;
      for (let start = 0; start < size; start += 2 * half) {
        for (let even = start, turn = 0; even < start + half; even++, turn += stride) {
          const odd = even + half;
          const turnedReal = real[odd] * cosines[turn] - imaginary[odd] * sines[turn];
          const turnedImaginary = real[odd] * sines[turn] + imaginary[odd] * cosines[turn];
          real[odd] = real[even] - turnedReal;
          imaginary[odd] = imaginary[even] - turnedImaginary;
          real[even] += turnedReal;
          imaginary[even] += turnedImaginary;
        }
      }
    }
    for (let bin = 0; bin < size; bin++) real[bin] = real[bin] * real[bin] + imaginary[bin] * imaginary[bin];
    return real;
  };
}
