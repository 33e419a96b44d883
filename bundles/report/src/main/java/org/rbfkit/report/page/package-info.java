/** The parts of a page, and its HTML. They know nothing of models, and all their strings are plain text. */
@NullMarked
package org.rbfkit.report.page;

import org.jspecify.annotations.NullMarked;
