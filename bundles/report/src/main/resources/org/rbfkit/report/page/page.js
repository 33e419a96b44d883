// Draws each element that has a data-plot, which Plot.java writes. Text only ever goes to textContent or a canvas.
(() => {
  'use strict';
  const FONT = '12px system-ui, "Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif';
  const DAY = 864e5;
  const PALETTE = 6;
  const RAMP = [[253, 231, 37], [94, 201, 98], [33, 145, 140], [59, 82, 139], [68, 1, 84]];

  const css = name => getComputedStyle(document.body).getPropertyValue('--' + name).trim();
  const colour = layer => css(layer.colour < 0 ? ['ink', 'muted'][-1 - layer.colour] : 'c' + layer.colour % PALETTE);
  const known = values => values.filter(value => value != null);
  const cut = (text, most) => text.length > most ? text.slice(0, most - 1) + '…' : text;
  const element = (className, textContent = '') => Object.assign(document.createElement('div'), {className, textContent});
  const date = (time, from, to) => new Date(time).toISOString().replace('T', ' ').slice(from, to);

  function figure(value) {
    const rounded = Number(value.toPrecision(14));
    return rounded !== 0 && (Math.abs(rounded) < 1e-4 || Math.abs(rounded) >= 1e15) ? rounded.toExponential() : `${rounded}`;
  }

  function timeTick(time, step) {
    const [from, to] = step >= 365 * DAY ? [0, 4] : step >= 28 * DAY ? [0, 7] : step >= DAY || time % DAY === 0 ? [0, 10]
      : step >= 6e4 ? [11, 16] : step >= 1e3 ? [11, 19] : [14, 23];
    return date(time, from, to);
  }

  function logSplits(min, max) {
    const stride = Math.ceil((max - min) / 7), splits = [];
    const factors = max - min > 2.5 ? [1] : max - min > 0.8 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 6, 8];
    for (let power = stride * Math.floor(min / stride); power <= max; power += stride) {
      splits.push(...factors.map(factor => power + Math.log10(factor)));
    }
    return splits.filter(split => split >= min && split <= max);
  }

  // uPlot gets only linear scales of moderate size: `to` leads there, and `spell` takes a value as the data has it.
  function axis({label, scale, names, covers}, values) {
    const size = Math.max(...values.concat(covers).map(Math.abs));
    const unit = size > 1e15 || (size < 1e-6 && size > 0) ? 10 ** Math.floor(Math.log10(size)) : 1;
    const log = scale === 'LOG';
    const to = value => value == null ? null : !log ? value / unit : value > 0 ? Math.log10(value) : null;
    const spell = {
      PERCENT: share => figure(100 * share) + '%',
      TIME: time => date(time, 0, time % DAY === 0 ? 10 : 19),
      NAMES: index => names[index] ?? '',
    }[scale] ?? figure;
    const tick = (u, split, step) => log ? figure(Number((10 ** split).toPrecision(2)))
      : scale === 'TIME' ? timeTick(split, step)
        : cut(spell(split * unit), scale === 'NAMES' ? Math.max(3, u.width / names.length / 9) : 20);
    const options = {
      label, font: FONT, labelFont: FONT, labelSize: label ? 20 : 0, stroke: () => css('soft'), gap: 6,
      grid: {stroke: () => css('rule'), width: 1}, ticks: {show: false},
      values: (u, splits, index, space, step) => splits.map(split => tick(u, split, step)),
    };
    if (log) {
      options.splits = (u, index, min, max) => logSplits(min, max);
    } else if (scale === 'NAMES') {
      options.splits = () => names.map((name, index) => index);
    } else if (scale !== 'TIME' && scale !== 'PERCENT' && unit === 1 && values.every(Number.isInteger)) {
      options.incrs = Array.from({length: 48}, (_, i) => [1, 2, 5][i % 3] * 10 ** Math.floor(i / 3));
    }
    const range = (min, max, margin) => {
      const ends = known([min, max, ...covers.map(to)]), low = Math.min(...ends), high = Math.max(...ends);
      const pad = (high - low) * margin || (high > low ? 0 : Math.abs(high) / 10 || 1);
      return ends.length === 0 ? [0, 1] : [low === 0 && covers.includes(0) ? 0 : low - pad, high + pad];
    };
    return {to, spell, options, range};
  }

  function series(layer) {
    const count = known(layer.values).length, stroke = () => colour(layer);
    const dots = size => ({show: true, size, width: 0, fill: () => stroke() + (count > 500 ? '88' : count > 60 ? 'bb' : '')});
    const hidden = {paths: () => null, points: {show: false}};
    const line = {stroke, width: count > 500 ? 1.25 : 1.75, points: count === 1 ? dots(6) : {show: false}};
    return {
      LINE: line,
      CURVE: {...line, spanGaps: true, points: count <= 30 ? dots(6) : {show: false}},
      DASHED: {...line, width: 1.25, dash: [6, 4]},
      STEPS: {...line, paths: uPlot.paths.stepped({align: 1})},
      DOTS: {...hidden, points: dots(count > 500 ? 4 : count > 60 ? 5 : 8)},
      BARS: {...hidden, width: 0, fill: () => stroke() + 'cc', paths: uPlot.paths.bars({size: [0.9, 80]})},
      SITES: hidden,
      HEIGHT: {...hidden, scale: 'height'},
    }[layer.style] ?? {width: 0, points: {show: false}};
  }

  function drawMarks(u, places, labels) {
    const {ctx, bbox} = u, px = devicePixelRatio;
    ctx.save();
    ctx.font = FONT.replace('12', 12 * px);
    Object.assign(ctx, {fillStyle: css('soft'), strokeStyle: css('card'), lineWidth: 4 * px, textBaseline: 'top'});
    ctx.setLineDash([]);
    places.forEach((place, i) => {
      const x = u.valToPos(place, 'x', true), late = x > bbox.left + 0.8 * bbox.width;
      if (x >= bbox.left - 1 && x <= bbox.left + bbox.width + 1) {
        ctx.fillRect(x, bbox.top, px, bbox.height);
        ctx.textAlign = late ? 'right' : 'left';
        const label = [labels[i], x + (late ? -6 : 6) * px, bbox.top + (3 + 15 * (i % 3)) * px];
        ctx.strokeText(...label);
        ctx.fillText(...label);
      }
    });
    ctx.restore();
  }

  // Each spot takes the colour of the nearest point, by its rank, so that the valley shows as well as the hills.
  function surface(heights) {
    const sorted = known(heights).sort((a, b) => a - b);
    const fills = heights.map(height => {
      const at = (height == null ? 1 : sorted.indexOf(height) / sorted.length) * (RAMP.length - 1);
      const low = Math.min(Math.floor(at), RAMP.length - 2);
      return `rgb(${RAMP[low].map((part, i) => Math.round(part + (at - low) * (RAMP[low + 1][i] - part)))})`;
    });
    const spots = u => u.data[0].map((x, i) => [u.valToPos(x, 'x'), u.valToPos(u.data[1][i], 'y')]);
    const nearest = (all, left, top) => {
      let best = 0, least = Infinity;
      for (let i = 0; i < all.length; i++) {
        const distance = (all[i][0] - left) ** 2 + (all[i][1] - top) ** 2;
        if (distance < least) {
          [best, least] = [i, distance];
        }
      }
      return best;
    };
    const draw = u => {
      const {ctx, bbox} = u, all = spots(u), px = devicePixelRatio, cell = Math.ceil(2 * px);
      ctx.save();
      for (let left = 0; left < bbox.width; left += cell) {
        for (let top = 0; top < bbox.height; top += cell) {
          ctx.fillStyle = fills[nearest(all, left / px, top / px)];
          ctx.fillRect(Math.round(bbox.left) + left, Math.round(bbox.top) + top, cell, cell);
        }
      }
      ctx.clip(new Path2D(`M${bbox.left} ${bbox.top}h${bbox.width}v${bbox.height}h${-bbox.width}z`));
      all.forEach(([left, top], i) => {
        const best = i === heights.indexOf(sorted[0]);
        Object.assign(ctx, {strokeStyle: best ? '#111' : '#fff9', lineWidth: (best ? 2 : 1.5) * px});
        ctx.beginPath();
        ctx.arc(bbox.left + left * px, bbox.top + top * px, (best ? 6 : 0.75) * px, 0, 2 * Math.PI);
        ctx.stroke();
      });
      ctx.restore();
    };
    return {draw, at: u => nearest(spots(u), u.cursor.left, u.cursor.top), sorted};
  }

  function key(layer, text, paint) {
    const key = element('key ' + layer.style, text);
    key.style.setProperty('--key', paint);
    return key;
  }

  function draw(box) {
    const {xs, layers, marks, markLabels, ...axes} = JSON.parse(box.dataset.plot);
    const height = layers.find(layer => layer.style === 'HEIGHT'), relief = height && surface(height.values);
    const x = axis(axes.x, xs), y = axis(axes.y, layers.filter(l => l !== height).flatMap(l => known(l.values)));
    const uppers = layers.filter(layer => layer.style === 'UPPER');
    const paint = layer => colour(layer) + (layer.style === 'UPPER' ? ['2b', '55'][Math.min(1, uppers.indexOf(layer))] : '');
    const named = layers.filter(layer => layer.name).reverse(), legend = element('legend'), tip = element('tip');
    if (relief) {
      const [least, most] = [0, -1].map(end => figure(Number(relief.sorted.at(end).toPrecision(3))));
      const text = `${height.name}, from ${least} to ${most}; the ring marks the least`;
      legend.append(key(height, text, `linear-gradient(90deg, ${RAMP.map(rgb => `rgb(${rgb})`)})`));
    } else if (named.length > 1) {
      legend.append(...named.map(layer => key(layer, cut(layer.name, 40), paint(layer))));
    }
    box.before(legend);

    const reading = (layer, i) => (layer.style === 'UPPER' ? y.spell(layers[layers.indexOf(layer) - 1].values[i]) + ' to ' : '')
      + y.spell(layer.values[i]);
    const showTip = u => {
      const i = u.cursor.idx == null ? null : relief ? relief.at(u) : u.cursor.idx, {left} = u.cursor;
      tip.replaceChildren(...i == null ? [] : [
        element('', cut(`${axes.x.label} ${x.spell(xs[i])}`, 60)),
        ...named.filter(layer => layer.values[i] != null)
          .map(layer => element('', `${cut(layer.name, 40)}: ${reading(layer, i)}`))]);
      tip.style.left = Math.max(0, left > u.over.clientWidth / 2 ? left - 12 - tip.offsetWidth : left + 12) + 'px';
    };

    const loose = marks.length > 0 || layers.some(layer => ['DOTS', 'BARS', 'CURVE', 'SITES'].includes(layer.style));
    const start = min => min > x.to(xs[0]) ? min : Math.min(min, ...marks.map(x.to));
    const size = () => ({width: box.clientWidth, height: box.clientHeight});
    const longest = Math.max(...xs.slice(-1).map(value => figure(Math.round(value)).length), 6);
    const plot = new uPlot({
      ...size(), ms: 1, tzDate: time => uPlot.tzDate(new Date(time), 'Etc/UTC'), padding: [10, 22, 0, 0],
      legend: {show: false}, cursor: {y: false, points: {show: false}},
      scales: {
        x: {time: axes.x.scale === 'TIME', range: (u, min, max) => x.range(start(min), max, loose ? 0.03 : 0)},
        y: {range: (u, min, max) => y.range(min, max, 0.05)},
      },
      axes: [
        {...x.options, size: 26, space: axes.x.scale === 'TIME' ? 90 : 9 * Math.min(longest, 15)},
        {...y.options, space: 36, size: (u, ticks) => 14 + 7 * Math.max(2, ...(ticks ?? []).map(tick => tick.length))},
      ],
      series: [{}, ...layers.map(series)],
      bands: uppers.map(layer => ({series: [layers.indexOf(layer) + 1, layers.indexOf(layer)], fill: () => paint(layer)})),
      hooks: {draw: [u => relief?.draw(u), u => drawMarks(u, marks.map(x.to), markLabels)], setCursor: [showTip]},
    }, [xs.map(x.to), ...layers.map(layer => layer.values.map(y.to))], box);
    plot.over.append(tip);
    new ResizeObserver(() => plot.setSize(size())).observe(box);
    matchMedia('(prefers-color-scheme: dark)').addEventListener('change', () => plot.redraw());
  }

  document.querySelectorAll('[data-plot]').forEach(draw);
})();
