/** The online strategy auto. */
@NullMarked
package org.rbfkit.auto.online;

import org.jspecify.annotations.NullMarked;
