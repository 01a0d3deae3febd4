import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { App } from './app/app.tsx';
import { applyTheme, savedTheme } from './app/theme.ts';
import { createQueryClient } from './client/queries.ts';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element.');

applyTheme(savedTheme());

createRoot(root).render(
  <StrictMode>
    <QueryClientProvider client={createQueryClient()}>
      {/* Filters are controlled by the address, so they must follow it at once. */}
      <BrowserRouter useTransitions={false}>
        <App />
      </BrowserRouter>
    </QueryClientProvider>
  </StrictMode>,
);
