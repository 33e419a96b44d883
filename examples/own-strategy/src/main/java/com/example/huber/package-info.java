/** An example of a strategy written outside rbfkit. */
@NullMarked
package com.example.huber;

import org.jspecify.annotations.NullMarked;
