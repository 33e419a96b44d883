/** The resource-allocating network, with LMS adaptation and with none. */
@NullMarked
package org.rbfkit.adapters.lms;

import org.jspecify.annotations.NullMarked;
